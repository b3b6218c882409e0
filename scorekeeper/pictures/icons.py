"""The site's icons: one stroked path each, on a grid of 24."""

from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

PATHS = {
    "back": "M15 4l-8 8 8 8",
    "backspace": "M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6",
    "calendar": "M4 5h16v16H4zM4 10h16M8 3v4m8-4v4",
    "cards": "M10 3h11v16H10zM10 5L3 7l4 15 9-3",
    "check": "M4 13l5 5L20 7",
    "close": "M5 5l14 14m0-14L5 19",
    "compare": "M4 8h16l-4-4M20 16H4l4 4",
    "copy": "M9 9h12v12H9zM5 15H3V3h12v2",
    "dots": "M4 12a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0"
    "m7 0a1 1 0 102 0 1 1 0 10-2 0",
    "download": "M12 3v12m-5-5l5 5 5-5M4 17v4h16v-4",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "home": "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10",
    "info": "M3 12a9 9 0 1018 0 9 9 0 10-18 0m9-1v6m0-10v.5",
    "invite": "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm6 0v.1M14 20v.1m4-.1h2v-2",
    "leave": "M10 4H4v16h6m0-8h11m-4-4l4 4-4 4",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "people": "M5 8a4 4 0 108 0 4 4 0 10-8 0M2 21c0-8 14-8 14 0m1-16c4 1 4 6 0 7m2 4q3 1 3 5",
    "phone": "M7 2h10v20H7zm4 16h2",
    "plus": "M12 5v14M5 12h14",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "referee": "M12 3v18m-5 0h10M5 6h14M5 6l-3 8c1 3 5 3 6 0zm14 0l-3 8c1 3 5 3 6 0z",
    "rules": "M12 6C10 4 6 4 3 4v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v14",
    "score": "M5 3h14v18H5zm4 5h6m-6 4h6m-6 4h3",
    "screen": "M2 4h20v13H2zm6 17h8m-4-4v4",
    "search": "M3 10a7 7 0 1014 0 7 7 0 10-14 0m12 5l6 6",
    "settings": "M3 7h5m5 0h8M3 17h9m5 0h4M8 4h5v6H8zm4 10h5v6h-5z",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
    "stats": "M5 20v-8m7 8V4m7 16V9",
    "trash": "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
    "trophy": "M7 3h10v6c0 8-10 8-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8",
    "undo": "M8 4L3 9l5 5M3 9h12c8 0 8 11 0 11h-4",
    "upload": "M12 15V3M7 8l5-5 5 5M4 17v4h16v-4",
    "video": "M2 6h14v12H2zm14 5l6-4v10l-6-4",
}


@cache
def icon(name: str) -> SafeString:
    """Draws an icon. Screen readers skip it, so put a word beside it."""
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', PATHS[name]
    )
