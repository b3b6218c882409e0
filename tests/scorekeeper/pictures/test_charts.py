import re

from django.template.loader import render_to_string

from scorekeeper.pictures.charts import column_chart, line_chart


def labels(given):
    chart = line_chart([("Ann", range(len(given)))], given, "")
    return [tick.label for tick in chart.across]


def test_short_labels_all_show():
    assert labels(["Start", "1", "2", "3", "4"]) == ["Start", "1", "2", "3", "4"]


def test_long_labels_are_thinned_until_they_have_room():
    assert labels([f"Mar {year}" for year in range(2001, 2007)]) == [
        "Mar 2001",
        "Mar 2003",
        "Mar 2005",
    ]


def test_a_label_is_not_repeated():
    assert labels(["Mar 2001", "Mar 2001"]) == ["Mar 2001"]


def test_twelve_lines_and_their_keys_all_differ_without_colour():
    chart = line_chart([("Ann", [0, 5])] * 12, ["Start", "1"], "")
    html = render_to_string("charts/line.html", {"chart": chart})
    plot, keys = re.sub(r"colour-\d", "", html).split("<figcaption>")
    lines = re.findall(r"<polyline[^>]*>(?:\s*<path[^>]*>)?", plot)
    assert len(set(lines)) == len(set(re.findall("<svg.*?</svg>", keys))) == 12


def test_columns_are_in_proportion():
    chart = column_chart([("J", 0), ("F", 2), ("M", 4)], "")
    none, half, whole = (chart.foot - column.top for column in chart.columns)
    assert none == 0 < whole
    assert abs(2 * half - whole) <= 1
