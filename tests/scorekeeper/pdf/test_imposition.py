from scorekeeper.pdf.imposition import booklet


def folded(sides):
    """Reads a stack of sheets as a booklet: down its right-hand half, and up its left."""
    pages = [[placed.page for placed in sorted(side, key=lambda p: p.right)] for side in sides]
    leaves = []
    for outside, inside in reversed(list(zip(pages[::2], pages[1::2], strict=True))):
        leaves = [outside[1], inside[0], *leaves, inside[1], outside[0]]
    return leaves


def test_two_sheets_are_paired_as_a_printer_pairs_them():
    # Page 7, counted from 0, is the filler, and isn't needed.
    assert [[p.page for p in side] for side in booklet(9)] == [[8, 0], [1, 6], [5, 2], [3, 4]]


def test_any_number_of_pages_folds_into_reading_order():
    for count in range(3, 200):
        read, filler = folded(booklet(count)), count - 2
        assert read.count(filler) <= 3
        assert read == [*range(filler), *[filler] * read.count(filler), count - 1]
