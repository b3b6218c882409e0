"""What tests do with a phone, and check about any page on it."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

HOST = "cards.test"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "locale": "en-US"}
NARROW = {"width": 320, "height": 568}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

_LAYOUT_FAULTS = """() => {
  const faults = [];
  const width = document.documentElement.clientWidth;
  const say = (what, el) => faults.push(`${what}: ${el.outerHTML.slice(0, 140)}`);
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  const root = document.querySelector("dialog[open]") ?? document.body;
  for (const el of root.querySelectorAll("*")) {
    if (!el.checkVisibility() || el.closest(".unseen, svg, option")) continue;
    if (getComputedStyle(el).clipPath === "inset(50%)") continue;
    const box = el.getBoundingClientRect(), style = getComputedStyle(el);
    // A spreadsheet, and the grid of pairs, scroll in a box of their own.
    const scrolls = ".sheet, .pair-grid";
    const isOff = box.right > width + 1 || box.left < -1;
    if (isOff && !el.matches(`:is(${scrolls}) *`)) say("off the screen", el);
    const mayOverflow = el.matches(`input, select, textarea, ${scrolls}, :has(> .action-bar)`);
    if (!mayOverflow && el.clientWidth && el.scrollWidth > el.clientWidth + 8) say("overflows", el);
    if (!el.matches("a, button, summary, input, select, textarea")) continue;
    // WCAG exempts a link inside a sentence.
    const inSentence = el.parentElement.textContent.trim() !== el.textContent.trim();
    if (el.matches("a") && style.display === "inline" && inSentence) continue;
    const target = (el.matches("[type=checkbox], [type=radio]") && el.closest("label")) || el;
    const size = target.getBoundingClientRect();
    if (size.width < 43.5 || size.height < 43.5) say(`only ${size.width} x ${size.height}`, el);
  }
  return faults;
}"""

_BROKEN_WORDS = r"""() => {
  const broken = [], range = new Range();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const el = text.parentElement;
    if (!el.checkVisibility() || el.closest("svg, pre, textarea") || el.offsetWidth < 2) continue;
    for (const word of text.data.matchAll(/(?<![^\s(“])[A-Za-z]{2,12}(?![^\s,.:;)”])/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1)
        broken.push(`"${word[0]}" is broken: ${el.outerHTML.slice(0, 140)}`);
    }
  }
  return broken;
}"""

# Only the faults come back. Describing and sending all that passed would take longer than the run.
_AXE_FAULTS = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html.slice(0, 140)}`));
}"""

_NO_SAVE_ON_ITS_WAY = """() => {
  try {
    const waiting = Object.entries(localStorage).filter(([key]) => key.includes("/outbox/"));
    return waiting.every(([, item]) => JSON.parse(item).trouble);
  } catch {
    return true;
  }
}"""


def broken_words(page):
    """Words of up to twelve letters that are split over two lines."""
    return page.evaluate(_BROKEN_WORDS)


def layout_faults(page):
    """Whatever is off the screen, spills out of its box, or is a target under 44 px."""
    return page.evaluate(_LAYOUT_FAULTS)


def double_text(page):
    page.evaluate("document.documentElement.style.fontSize = '200%'")


def axe_faults(page):
    # Tall enough that the tabs cover nothing: what they cover can be scrolled into view.
    size = page.viewport_size
    # A part that is sized by the screen grows with it, so once is not enough.
    for _ in range(3):
        page.set_viewport_size(size | {"height": page.evaluate("document.body.scrollHeight")})
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    faults = page.evaluate(_AXE_FAULTS, WCAG_22_AA)
    page.set_viewport_size(size)
    return faults


def page_faults(page):
    """Axe in both colour schemes, then the layout at 320 px, with normal and double text."""
    faults = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in axe_faults(page)]
    size = page.viewport_size
    page.set_viewport_size(NARROW)
    faults += [f"320 px: {fault}" for fault in layout_faults(page) + broken_words(page)]
    double_text(page)
    faults += [f"320 px, 200% text: {fault}" for fault in layout_faults(page)]
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.set_viewport_size(size)
    return faults


def count_of(page, label, count):
    return page.get_by_role("group", name=label).get_by_role("radio", name=str(count), exact=True)


def box(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name)


def tap(page, name):
    """Presses the button with exactly that name."""
    page.get_by_role("button", name=name, exact=True).click()


def expect_form(page, side):
    expect(page.get_by_role("heading", level=1)).to_have_text(side)


def score_round(page, number):
    page.get_by_role("link", name=f"Score round {number}").click()


def open_counter(page):
    page.locator("[data-count]:visible").tap()
    expect(page.locator("#counter")).to_be_visible()


def wait_for_saves(page):
    """Waits until the site has each save, or it has failed. The screen moves on before that."""
    page.wait_for_function(_NO_SAVE_ON_ITS_WAY)


def save(page):
    page.locator("#save").click()
    wait_for_saves(page)


def save_anyway(page):
    """Saves a score that can't be true."""
    page.locator("#save").click()
    tap(page, "Save it anyway")
    wait_for_saves(page)


def score_table_cards(page, side, points):
    """Scores the open form with nothing but cards on the table. It insists on an odd figure."""
    expect_form(page, side)
    box(page, "Cards on the table").fill(str(points))
    is_odd = isinstance(points, int) and points % 5
    (save_anyway if is_odd else save)(page)


def expect_totals(page, *totals, **options):
    expect(page.locator("[data-side] .total:visible")).to_have_text(list(totals), **options)


def reconnect(page):
    """Waits for the scores to be sent too, since the board has had them all along."""
    page.context.set_offline(False)
    expect(page.locator("#outbox")).to_be_hidden()


def clear_score(page, points):
    """Clears the score that reads so on the board, with no site to ask."""
    page.locator("#rounds a").filter(has=page.get_by_text(points, exact=True)).click()
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Clear this score").click()
    expect(page.locator("#board")).to_be_visible()
