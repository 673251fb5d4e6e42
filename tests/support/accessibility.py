from axe_playwright_python.sync_playwright import Axe

SMALL_PHONE = {"width": 320, "height": 568}

_OPEN = "open => document.querySelectorAll('details').forEach(each => each.open = open)"
_TEXT_SIZE = "size => { document.documentElement.style.fontSize = size }"
_TOO_WIDE = """
  document.documentElement.scrollWidth <= innerWidth ? null
    : [...document.querySelectorAll("body *")]
      .filter(each => !each.closest('.table-scroll *, .visually-hidden *'))
      .filter(each => each.getBoundingClientRect().left + each.scrollWidth > innerWidth)
      .map(each => each.cloneNode().outerHTML)
"""
_SMALL_TARGETS = """
  [...document.querySelectorAll(`:is(button, .button:not(.skip-link), summary, textarea, nav a,
      .choice label, .switch, .resume-list a, input:not([type=radio], [type=checkbox]))`)]
    .filter(each => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML)
"""


def check_suits_everyone(page):
    """axe in both themes, touch targets, and no sideways scrolling at up to 200% text."""
    page.evaluate(_OPEN, True)
    assert not (too_small := page.evaluate(_SMALL_TARGETS)), too_small
    assert (too_wide := page.evaluate(_TOO_WIDE)) is None, too_wide
    page.evaluate(_TEXT_SIZE, "200%")
    assert (too_wide := page.evaluate(_TOO_WIDE)) is None, too_wide
    page.evaluate(_TEXT_SIZE, "")
    # Only colours differ between the themes, so only their rules run twice.
    colour_rules = {"runOnly": ["color-contrast", "link-in-text-block"]}
    for theme, options in ("dark", colour_rules), ("light", {}):
        page.emulate_media(color_scheme=theme)
        found = Axe().run(page, options={"resultTypes": ["violations"], **options})
        assert found.violations_count == 0, found.generate_report()
    page.evaluate(_OPEN, False)
