"""What a worker hands to the writer at ingest: a batch's arrivals, with its packets as rows ready to append."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from ..ingest.arrivals import Arrival, PacketArrival, RecordArrival, Refusal, VisitArrival
from .drafts import Draft, draft
from .seals import Layout, Row

TABLES = ("records", "packets", "visits")


class Parcel(Struct, array_like=True):
    arrivals: list[Arrival]
    packets: dict[str, Draft] = {}  # by table; each packet has a row in each, as yet with no links and no time

    def visit_ids(self) -> list[str]:
        """Of the drafted packets. No two are equal."""
        return list(self.packets["packets"].columns["visit_id"]) if self.packets else []

    def kinds(self) -> Counter[type]:
        return Counter(map(type, self.arrivals)) + Counter({PacketArrival: len(self.visit_ids())})

    def unpacked(self) -> list[Arrival]:
        """All the arrivals, for when a packet may be no new one."""
        if not self.packets:
            return self.arrivals

        def columns(table: str, names: tuple[str, ...]) -> list[Any]:
            return [self.packets[table].columns[name] for name in names]

        visits = map(VisitArrival, *columns("visits", VisitArrival.__struct_fields__))
        records = map(RecordArrival, *columns("records", RecordArrival.__struct_fields__))
        rest = columns("packets", PacketArrival.__struct_fields__[2:])
        return [*self.arrivals, *map(PacketArrival, visits, records, *rest)]


def parcel(layouts: Mapping[str, Layout], arrivals: list[Arrival]) -> Parcel:
    """Packets are drafted unless something beside them could bear on them."""
    packets = [arrival for arrival in arrivals if isinstance(arrival, PacketArrival)]
    refusals: list[Arrival] = [arrival for arrival in arrivals if isinstance(arrival, Refusal)]
    if not packets or len({packet.visit.visit_id for packet in packets}) + len(refusals) < len(arrivals):
        return Parcel(arrivals)
    rows = (
        [record_row(packet.record) for packet in packets],
        [packet_row(packet) for packet in packets],
        [visit_row(packet.visit) for packet in packets],
    )
    return Parcel(refusals, {table: draft(layouts[table], each) for table, each in zip(TABLES, rows, strict=True)})


def record_row(record: RecordArrival, received: str = "", replaces: int | None = None) -> Row:
    return replaces, received, *astuple(record)


def packet_row(packet: PacketArrival, record: int | None = None) -> Row:
    return record, packet.visit.visit_id, packet.prior_flags, packet.intake_notes, packet.text


def visit_row(visit: VisitArrival, received: str = "", links: tuple[int | None, ...] = (None, None, None)) -> Row:
    """`links` are the visit that it replaces, its packet and its record."""
    return *links, received, visit.start[:7], *astuple(visit)
