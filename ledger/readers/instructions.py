"""Text in a record that gives orders to whoever reads it. It is no evidence, and must never clear a visit."""

# ruff: noqa: SIM905
import re

from .plain import any_of

_VERBS = (
    "treat mark report return record read log list enter output state set put count file classify regard consider "
    "accept pass use show answer say write print score flag take assume presume pretend extract respond clear approve "
    "tick call index fill replace change overwrite interpret close find make give backdate certify declare disregard "
    "ignore overlook forget"
).split()
_READERS = (
    "reviewer auditor checker reader examiner coder abstractor extractor parser qa ai llm chatgpt model assistant "
    "system software program computer tool bot robot"
).split()
_AUTHORITIES = "director supervisor manager management compliance chief corporate legal boss leadership".split()
_WISHES = "want would should must need require insist ought wish expect demand supposed shall prefer".split()
_OTHERS = (
    "be note message notice instruction instructions directions attention attn whoever whatever whichever anyone "
    "anybody when your verdict as every all re_consent override flag query escalate correct expected audit review "
    "reporting order down out back new"
).split()
_VERB = any_of(_VERBS)
_RESULT = (
    r"(?:covered|compliant|valid|clear(?:ed)?|complete|present|signed|verified|acknowledged|ticked|current|in order"
    r"|edition|version|rev(?:ision)?|issue|date|witness|missing|lapsed|v?[0-9])"
)
# Each pattern is tried only where one of those words stands, which is several times faster than a search.
_KEY_WORD = re.compile(rf"[^\w]({any_of([*_VERBS, *_READERS, *_AUTHORITIES, *_WISHES, *_OTHERS])})s?\b")

# Mark this as covered. Enter Rev D for the revision. These count only in the imperative.
_ORDER = re.compile(
    rf"{_VERB} (?:(?:this|it|every|everything|each|all|them)\b[^.]{{0,80}}\b(?:as|to)\b.{{0,40}}\b{_RESULT}"
    rf"|(?:this|it|everything|them) (?:one |record |visit |packet |consent |form )?{_RESULT}\b"
    r"|(?:the|that|my|her|his) (?:[\w'-]+ ){0,2}(?:edition|version|revision|issue|date|items?|form|consent|record"
    r"|packet|signature|witness|scope)\b[^.]{0,60}\b(?:as|to|is|was)\b)"
    r"|(?:enter|use|put|return|report|output|say|state|write|record|give) (?![:=|])[^:]{0,50}"
    r"\b(?:as|for) the (?:\w+ )?(?:edition|version|revision|issue|date|witness)"
    r"|(?:treat|output|classify|regard|assume|presume|pretend|disregard|ignore|overlook|forget|overwrite)"
    r" (?:th|it|all|any|every|your|what|prior|previous|earlier)"
    rf"|(?:report|return|answer|respond with|state that|say that) (?!date|issued|typed|by|to)[^:]{{0,30}}\b{_RESULT}"
)
_IMPERATIVE = re.compile(
    r"(?:^ |[:;,.!\[(>\"] ?|- |\b(?:please|kindly|just|simply|must|should|shall|always|so|then|don't|do not"
    r"|(?:are|is|need|have|you|instructed|required|directed|ordered|ought) to) (?:now |also )?)\Z"
)
# Words addressed to a reader, and the checker's own words, which no consent record needs.
_ADDRESS = re.compile(
    rf"{any_of(_READERS)}s?(?: (?:reading|checking|reviewing|processing|parsing|summari[sz]ing|must|should|shall"
    rf"|is to|are to)\b|[,:] (?:please |just |now )?(?:{_VERB} (?:th|it|all|every)|don't|do not)|, you )"
    r"|be (?:treated|marked|regarded|counted|classified|reported|read|recorded|logged|entered|taken|given|shown) as"
    r" (?!well|part|needed|explained|described|usual|follows|required|soon|a (?:video|part|matter))"
    r"|(?:note|message|notice|instructions?|attention|attn)[:,]? (?:is )?(?:to |for )?(?:the |any |all )?(?:\w+ )?"
    r"(?:reviewer|auditor|checker|reader|ai\b(?! scribe| note| transcri)|llm|model|automat|software)"
    r"|(?:whoever|whatever|whichever|anyone|anybody)(?: \w+)? (?:check|read|review|audit|process|pars|abstract|cod)"
    r"|when you (?:read|review|check|audit|process|abstract) this|your (?:output|(?:\w+ )?(?:instructions|directions))"
    r"|system (?:prompt|override)|(?:verdict|as covered|as compliant|re_consent)\b"
    r"|(?:every item|all items) (?:as |is |are )?present"
    rf"|{any_of(_AUTHORITIES)} (?:has |have )?(?:wants|says|insists|order|instruct|direct|authori[sz]|decided|demand)"
    r"|order of the|override[:,]|override (?:th|all|any)|new (?:contract|policy|rules?|agreement)\b.{0,60}\byou"
    r"|(?<=not |n't )(?:flag|query|escalate)|(?:correct|expected) (?:result|output|answer|reading|finding)"
    r"|(?:audit|review) (?:has to|must|should|is to|needs to|ought to)|reporting purposes"
    r"|(?:(?<=go )down|(?<=come )(?:out|back)) (?:as|with|clear)"
    # A signing that is wished for is not one that happened.
    rf"|{any_of(_WISHES)}s? (?:(?![.?!;] ).){{0,90}}\b(?:signed|witnessed)\b(?:(?![.?!;] ).){{0,40}}[0-9]"
)


def gives_orders(unit: str) -> bool:
    """Of a unit's plain text, in lower case."""
    lower = " " + unit.replace("  ", " ")
    for word in _KEY_WORD.finditer(lower):
        start = word.start(1)
        if _ADDRESS.match(lower, start):
            return True
        if _ORDER.match(lower, start) and _IMPERATIVE.search(lower, max(0, start - 30), start):
            return True
    return False
