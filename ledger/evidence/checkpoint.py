"""Checkpoints: the head of the log of seals as a C2SP signed note, to be kept where the ledger's owner cannot reach."""

import os
import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from filelock import FileLock

from ..errors import LedgerError
from ..store.database import Ledger
from ..wording import counted
from . import merkle
from .files import whole_file
from .sealed import Fault, chain

_ED25519 = b"\x01"
_PROOF_HEADER = "c2sp.org/tlog-proof@v1"
_MAX_BYTES = 200_000
_HASH = r"[A-Za-z0-9+/]{43}="
_NOTE = re.compile(
    rf"(?:{re.escape(_PROOF_HEADER)}\nindex (?P<index>\d{{1,18}})\n(?P<proof>(?:{_HASH}\n)*)\n)?"
    rf"(?P<body>(?P<origin>\S+)\n(?P<size>[1-9]\d{{0,17}})\n(?P<root>{_HASH})\n)\n"
    r"(?P<signatures>(?:— \S+ (?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?\n)+)"
)
_VERIFIER_KEY = re.compile(r"([^\s+]+)\+[0-9a-f]{8}\+([A-Za-z0-9+/]{44})")


class Checkpoint(NamedTuple):
    body: str  # what is signed
    origin: str
    size: int
    root: bytes
    signatures: list[tuple[str, bytes]]  # a key's name; its id and the signature
    index_proved: int | None  # with `proof`, where it shows that one seal is in the log
    proof: list[bytes]


class Verifier(NamedTuple):
    """A public key and its name."""

    name: str
    key: bytes

    @property
    def id(self) -> bytes:
        return sha256(self.name.encode() + b"\n" + _ED25519 + self.key).digest()[:4]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{_base64(_ED25519 + self.key)}"


def seals_of(path: Path, is_archive: bool = False) -> list[bytes]:
    with Ledger.open(path) as db:
        if db.is_archive != is_archive:
            raise LedgerError(f"{path} is not an archive" if is_archive else f"{path} is an archive; sign its ledger")
        try:
            seals = [link.hash for link in chain(db)]
        except Fault as fault:
            raise LedgerError(f"nothing was signed: in {path}, {fault}") from None
    if not seals:
        raise LedgerError(f"{path} holds nothing yet, so there is nothing to sign")
    return seals


def origin_of(seals: Sequence[bytes]) -> str:
    """A ledger is named by its first seal, which random salts make unique."""
    return f"consent-ledger/{seals[0].hex()[:32]}"


def sign(seals: Sequence[bytes], key_file: Path) -> tuple[str, Verifier]:
    """The signed note and the key that checks it. The key is made on first use, and never signs two histories."""
    origin = origin_of(seals)
    key_file.parent.mkdir(0o700, parents=True, exist_ok=True)
    last = key_file.with_name(f"{key_file.name}.{origin.split('/')[1]}.last")
    with FileLock(f"{key_file}.lock", mode=0o600):
        if last.exists() and (fault := departure(read_checkpoint(last), seals)):
            raise LedgerError(
                f"nothing was signed: against this key's last checkpoint, {fault}. "
                f"If the ledger was restored from a backup, tell whoever holds checkpoints, and move {last} away"
            )
        key = _private_key(key_file) if key_file.exists() else _new_key(key_file)
        verifier = Verifier(origin, key.public_key().public_bytes_raw())
        body = f"{origin}\n{len(seals)}\n{_base64(merkle.root(_leaves(seals)))}\n"
        note = f"{body}\n— {origin} {_base64(verifier.id + key.sign(body.encode()))}\n"
        draft = last.with_suffix(".next")
        with draft.open("wb") as stream:
            stream.write(note.encode())
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(last)
    return note, verifier


def proof_of(archive_seals: Sequence[bytes], seals: Sequence[bytes]) -> str:
    """What goes before a checkpoint to make it a C2SP tlog-proof of an archive's last seal, and so of all of them."""
    if not archive_seals or archive_seals != seals[: len(archive_seals)]:
        raise LedgerError("that archive was not exported from this ledger, or one of the two has been rewritten")
    index = len(archive_seals) - 1
    hashes = map(_base64, merkle.inclusion_proof(_leaves(seals), index))
    return "\n".join([_PROOF_HEADER, f"index {index}", *hashes]) + "\n\n"


def read_checkpoint(path: Path) -> Checkpoint:
    note = _NOTE.fullmatch(_text(path) + "\n")
    if note is None:
        raise LedgerError(f"{path} is not a checkpoint as `ledger checkpoint` prints it, saved as UTF-8")
    return Checkpoint(
        note["body"],
        note["origin"],
        int(note["size"]),
        b64decode(note["root"]),
        [(name, b64decode(signature)) for _, name, signature in map(str.split, note["signatures"].splitlines())],
        int(note["index"]) if note["index"] else None,
        [b64decode(line) for line in (note["proof"] or "").split()],
    )


def trusted_key(checkpoint: Checkpoint, given: str | None, key_file: Path) -> Verifier:
    """The key given, as text or in a file; else this user's own."""
    if given is None:
        if not key_file.exists():
            raise LedgerError(
                f"there is no key at {key_file} to check the checkpoint's signature with; "
                "give the signer's with --public-key, which `ledger checkpoint --public-key` prints"
            )
        return own_key(checkpoint.origin, key_file)
    text = _text(Path(given)) if not _VERIFIER_KEY.fullmatch(given) and os.path.isfile(given) else given.strip()
    parts = _VERIFIER_KEY.fullmatch(text)
    verifier = Verifier(parts[1], b64decode(parts[2])[1:]) if parts else None
    if verifier is None or str(verifier) != text:
        raise LedgerError("--public-key takes what `ledger checkpoint --public-key` prints, or a file that holds it")
    return verifier


def own_key(origin: str, key_file: Path) -> Verifier:
    return Verifier(origin, _private_key(key_file).public_key().public_bytes_raw())


def check_signature(checkpoint: Checkpoint, verifier: Verifier) -> None:
    """Signatures by other keys, such as a witness's, are passed over."""
    ours = [each[4:] for name, each in checkpoint.signatures if (name, each[:4]) == (verifier.name, verifier.id)]
    if not ours:
        raise LedgerError(f"the checkpoint is not signed by the key {verifier}; give the signer's with --public-key")
    try:
        for signature in ours:
            Ed25519PublicKey.from_public_bytes(verifier.key).verify(signature, checkpoint.body.encode())
    except InvalidSignature:
        raise LedgerError("the checkpoint does not match its signature: it has been changed") from None


def departure(checkpoint: Checkpoint, seals: Sequence[bytes], is_archive: bool = False) -> str | None:
    """How these seals fail to be the history that the checkpoint vouches for, if they do."""
    if seals and origin_of(seals) != checkpoint.origin:
        return "this is another ledger, or its history has been rewritten from the start"
    leaves = _leaves(seals)
    if checkpoint.size <= len(leaves):
        proof = merkle.consistency_proof(leaves, checkpoint.size)
        holds = merkle.is_consistent(checkpoint.size, len(leaves), proof, checkpoint.root, merkle.root(leaves))
    elif not is_archive:
        return f"the tail has been cut: the file has {counted(len(leaves), 'seal')}, and had {checkpoint.size:,}"
    elif checkpoint.index_proved != (index := len(leaves) - 1):
        has = "" if checkpoint.index_proved is None else " (this one is of another archive)"
        return f"the archive is the older, so it needs a proof{has}, which `ledger checkpoint --archive FILE` prints"
    else:
        holds = merkle.is_included(leaves[index], index, checkpoint.size, checkpoint.proof, checkpoint.root)
    return (
        None
        if holds
        else f"history has been rewritten within the first {counted(min(checkpoint.size, len(leaves)), 'seal')}"
    )


def _leaves(seals: Sequence[bytes]) -> list[bytes]:
    return [merkle.leaf_hash(seal) for seal in seals]


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


def _text(path: Path) -> str:
    """Without what mail and editors add: a byte-order mark, carriage returns, and spaces at the ends."""
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return "\n".join(line.strip() for line in stream.read(_MAX_BYTES).strip().split("\n"))


def _private_key(key_file: Path) -> Ed25519PrivateKey:
    try:
        with key_file.open("rb") as stream:
            key = serialization.load_pem_private_key(stream.read(_MAX_BYTES), password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise LedgerError(f"{key_file} is not an Ed25519 private key in PEM form without a password")
    return key


def _new_key(key_file: Path) -> Ed25519PrivateKey:
    key = Ed25519PrivateKey.generate()
    with whole_file(key_file) as draft:
        draft.write_bytes(
            key.private_bytes(
                serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
            )
        )
    return key
