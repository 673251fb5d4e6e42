"""Old iPads are what schools have, so scripts and styles keep to what Safari 15.4 can do.

The versions are those in MDN's compatibility tables. A style that is only a nicety, and whose
absence breaks nothing (text-wrap, for one), is not listed.
"""

import re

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
    ("16", r"@container|\bcontainer(-type|-name)?:", "a { container-type: size }"),
    ("16", r"\dcq(w|h|i|b|min|max)\b", "a { width: 4cqw }"),
    ("16", r"\bsubgrid\b|overflow(-[xy])?: clip|offset-path:", "a { overflow: clip }"),
    ("16.2", r"color-mix\(", "a { color: color-mix(in srgb, red, blue) }"),
    ("16.4", r"@media[^{]*[<>]", "@media (width < 30rem) { }"),
    ("16.4", r"\dr?lh\b|@property|:dir\(|\(from ", "a { height: 2lh }"),
    ("16.5", r"&|^(?!@|\s|\})[^{};]+\{[^{}]*\{", "a {\n  b { color: red }\n}"),
    ("16.5", r":user-(in)?valid", "a:user-invalid { }"),
    ("17", r"\(scripting\b|:popover-open", "@media (scripting: none) { }"),
    ("17.4", r"@scope|@starting-style|light-dark\(", "a { color: light-dark(red, blue) }"),
]
PREFIXED = ["backdrop-filter", "hyphens", "user-select", "text-size-adjust"]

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


def test_properties_that_safari_knows_only_by_a_prefix_have_it():
    missing = [
        f"{path}: -webkit-{name}"
        for path, code in sources("css").items()
        for name in PREFIXED
        if code.count(f" {name}:") > code.count(f"-webkit-{name}:")
    ]
    assert not missing, "\n".join(missing)
