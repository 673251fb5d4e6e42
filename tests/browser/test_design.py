from playwright.sync_api import expect


def test_a_strategy_is_scored_as_it_is_typed_and_survives_a_slip_and_a_reload(page):
    page.goto("/strategy/design/?target=30")
    results = page.locator("#results")
    page.fill("[name=hold_at]", "6x")
    expect(results).to_contain_text("must be a whole number")
    page.fill("[name=hold_at]", "6")
    expect(page.locator("#at-a-glance")).to_contain_text("Piglet 50.00%")
    expect(results.get_by_role("button", name="Share")).to_be_visible()
    page.reload()
    expect(results.locator(".tries tbody th")).to_have_text(["Hold at 6.", "Hold at 10."])

    page.get_by_role("button", name="Watch it play").click()
    page.get_by_role("button", name="Skip to the end").click()
    page.get_by_role("link", name="Change my strategy").click()
    expect(results.locator(".tries tbody th")).to_have_text(["Hold at 6.", "Hold at 10."])


def test_choosing_piglet_suggests_a_game_to_30_unless_a_target_was_picked(page):
    page.goto("/play/")
    target = page.locator("[name=target]:checked")
    for value, expected in ("piglet", "30"), ("steady", "100"), ("50", "50"), ("piglet", "50"):
        page.check(f"[value='{value}']")
        expect(target).to_have_value(expected)
