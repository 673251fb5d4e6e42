"""Old iPads are what schools have, so scripts and styles keep to what Safari 15.4 can do.

The versions are those in MDN's compatibility tables. Every name in a stylesheet must be one that
this Safari knows, or be listed here as a nicety. Newer syntax is found by its pattern.
"""

import re
import tomllib
from pathlib import Path

import pytest

from tests.support.processes.server import ROOT

# The first Safari that has it, a pattern that finds it, and an example.
SCRIPTS = [
    ("16", r"\.requestSubmit\(", "form.requestSubmit()"),
    ("16", r"AbortSignal\.(timeout|any)\b", "AbortSignal.timeout(5)"),
    ("16", r"\.(toSorted|toReversed|toSpliced|with|showPicker)\(", "faces.toSorted()"),
    ("16.4", r"\(\?<[=!]", "/(?<=a)b/"),
    ("16.4", r"\bstatic\s*\{", "class A { static { } }"),
    ("16.4", r"Array\.fromAsync|import\.meta\.resolve", "Array.fromAsync(a)"),
    ("16.4", r"\.(wakeLock|userActivation|orientation)\.", "navigator.wakeLock.request()"),
    ("16.4", r"\.requestFullscreen\(", "page.requestFullscreen()"),
    ("17", r"URL\.(canParse|parse)\b|\.(show|hide|toggle)Popover\(", "URL.canParse(a)"),
    ("17", r"\.(union|intersection|difference|isSubsetOf|isSupersetOf)\(", "a.union(b)"),
    ("17.2", r"\bimport\b.*\bwith\s*\{", 'import a from "a" with { type: "json" }'),
    ("17.4", r"\.(groupBy|withResolvers|checkVisibility)\(", "Object.groupBy(a, b)"),
    ("18", r"\.startViewTransition\(", "document.startViewTransition(a)"),
    ("18.4", r"\.(keys|values|entries)\(\)\.(map|filter|find|some|toArray)\(", "a.keys().map(b)"),
    ("none", r"\brequestIdleCallback\(|\.vibrate\(", "navigator.vibrate(5)"),
]
STYLES = [
    ("16", r"\dcq(w|h|i|b|min|max)\b", "a { width: 4cqw }"),
    ("16.4", r"@media[^{]*([<>]|\bor\b)", "@media (width < 30rem) { }"),
    ("16.4", r"\d(r?lh|cap|rcap|rch|rex|ric)\b|\(from ", "a { height: 2lh }"),
    ("16.5", r"&|^(?!@|\s|\})[^{};]+\{[^{}]*\{", "a {\n  b { color: red }\n}"),
    ("17", r"\(scripting\b", "@media (scripting: none) { }"),
    ("26.2", r"(?<!-)text-decoration: [^;}\s]+ [^;}]", "a { text-decoration: underline 3px red }"),
]

SAFARI = {
    kind: set(names.split())
    for kind, names in tomllib.loads(Path(__file__).with_name("safari.toml").read_text()).items()
}
FUNCTIONS = """
    attr blur brightness calc circle clamp conic-gradient contrast counter counters cubic-bezier
    drop-shadow ellipse env fit-content format grayscale hsl hue-rotate inset invert linear-gradient
    local matrix max min minmax opacity perspective polygon radial-gradient repeat
    repeating-linear-gradient repeating-radial-gradient rgb rgba rotate rotateX rotateY saturate
    scale scaleX scaleY sepia skew skewX steps translate translateX translateY url var
"""
DESCRIPTORS = {"font-display", "src", "unicode-range"}
# Without these a page is a little plainer, and nothing is lost.
NICETIES = {
    *("forced-color-adjust", "hyphenate-limit-chars", "overscroll-behavior", "scrollbar-width"),
    *("text-wrap", "@page"),
}
PROPERTIES = SAFARI["properties"] | DESCRIPTORS | NICETIES | {"size"}
AT_RULES = {f"@{name}" for name in SAFARI["at-rules"]}

_COMMENTS = re.compile(r"/\*.*?\*/|(?<!:)//[^\n]*", re.DOTALL)
_SUPPORTS = re.compile(r"^@supports .*?^\}", re.DOTALL | re.MULTILINE)


def sources(kind):
    """Each file's code, less what is inside @supports, which an old browser skips."""
    paths = sorted((ROOT / "static" / kind).rglob(f"*.{kind}"))
    assert paths
    return {
        str(path.relative_to(ROOT)): _SUPPORTS.sub("", _COMMENTS.sub("", path.read_text("utf-8")))
        for path in paths
    }


@pytest.mark.parametrize(
    ("kind", "features"), [("js", SCRIPTS), ("css", STYLES)], ids=["js", "css"]
)
def test_nothing_needs_a_later_safari(kind, features):
    for _, pattern, example in features:
        assert re.search(pattern, example, re.MULTILINE), pattern
    too_new = [
        f"{path}: {found[0]!r} (Safari: {safari})"
        for path, code in sources(kind).items()
        for safari, pattern, _ in features
        if (found := re.search(pattern, code, re.MULTILINE))
    ]
    assert not too_new, "\n".join(too_new)


def faults_in(css):
    """What Safari 15.4 would drop from a stylesheet."""
    css = re.sub(r'"[^"\n]*"', '""', css)
    yield from {f"@{name}" for name in re.findall(r"@([\w-]+)", css)} - NICETIES - AT_RULES
    for selector in re.findall(r"(?:^|(?<=[{};]))\s*([^@{};\s][^{};]*)\{", css):
        names = set(re.findall(r":([a-z][\w-]*)", selector))
        yield from (f":{name}" for name in names - SAFARI["selectors"])
    for rule in re.findall(r"\{([^{}]*)\}", css):
        declarations = re.findall(r"([\w-]+):\s*([^;]*)", rule)
        for name, value in declarations:
            yield from faults_of(name, value, declarations)
    # It prints upright whatever a page asks for, so a page that asks needs an upright layout too.
    if re.search(r"(?<![\w-])size:", css) and "(orientation: portrait)" not in css:
        yield "size, with no rules for (orientation: portrait)"


def faults_of(name, value, rule):
    earlier = dict(rule[: rule.index((name, value))])
    if name in SAFARI["prefixed"]:
        if f"-webkit-{name}" not in dict(rule):
            yield f"{name}, without -webkit-{name}"
    elif not name.startswith("-") and name not in PROPERTIES:
        yield name
    # An earlier value is a fallback, unless var() hides from the parser that this one is unknown.
    if name not in earlier or "var(" in value:
        functions = set(re.findall(r"([a-zA-Z][\w-]*)\(", value)) - set(FUNCTIONS.split())
        yield from (f"{function}()" for function in functions)
        words = {f"{name}:{word}" for word in value.split()}
        yield from words & SAFARI["lacking-values"]
        if name in {"align-content", "place-content"} and ("display", "flex") in rule:
            yield from (f"{word}, in a flex box" for word in {"start", "end"} & set(value.split()))
        if name == "content" and "/" in value:
            yield "content with alternative text, and no plain content before it"


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        ("a { container-type: size }", "container-type"),
        ("@starting-style { a { opacity: 0 } }", "@starting-style"),
        ("@media (width: 1px) { a:hover, b:user-invalid { top: 0 } }", ":user-invalid"),
        ("a { color: color-mix(in srgb, red, blue) }", "color-mix()"),
        ("a { grid-template-rows: subgrid }", "grid-template-rows:subgrid"),
        ("a { display: flex; align-content: start; }", "start, in a flex box"),
        ("a { overflow: clip }", "overflow:clip"),
        ("a { hyphens: auto } b { -webkit-hyphens: auto }", "hyphens, without"),
        ('a::after { content: "→" / "" }', "content with alternative text"),
        ("@page { size: landscape }", "size, with no rules"),
    ],
)
def test_the_check_finds_each_kind_of_style_that_is_too_new(css, fault):
    [found] = faults_in(css)
    assert found.startswith(fault)


def test_a_newer_value_may_follow_a_fallback():
    assert not list(faults_in('a { content: "/"; content: "/" / ""; top: 0; top: round(1em) }'))


def test_safari_knows_every_name_in_the_styles():
    faults = [f"{path}: {each}" for path, css in sources("css").items() for each in faults_in(css)]
    assert not faults, "\n".join(faults)
