"""Scripts and styles mean the same once they are minified and joined."""

import gzip
import json
import subprocess
from pathlib import Path

import pytest
import tinycss2
from django.conf import settings
from django.templatetags.static import static
from rjsmin import jsmin

from scorekeeper.web.bundles import BundleError, bundle
from scorekeeper.web.static_files import minified
from tests.twin.phone import NODE

STATIC = settings.STATICFILES_DIRS[0]
needs_node = pytest.mark.skipif(not NODE, reason="Node is not installed.")


def write(folder, **scripts):
    for name, text in scripts.items():
        (folder / f"{name}.js").write_text(text.replace("; ", ";\n"))
    return folder / "main.js"


@needs_node
def test_every_script_is_the_same_program_minified():
    if not (settings.ASSETS_DIR / "node_modules/typescript").exists():
        pytest.skip("TypeScript is not installed.")
    pairs = {}
    for path in STATIC.rglob("*.js"):
        written = bundle(path) if path.name.endswith(".bundle.js") else path.read_text()
        pairs[str(path)] = [written, minified(path).decode()]
    # The one thing that rjsmin gets wrong.
    nested = "`${many ? `${count} of them` : ''}`"
    pairs["nested"] = [nested, jsmin(nested)]
    command = [NODE, Path(__file__).with_name("same_program.js")]
    assert json.loads(subprocess.check_output(command, input=json.dumps(pairs).encode())) == [
        "nested"
    ]


def test_every_style_has_the_same_tokens_minified():
    def tokens(nodes):
        for node in nodes:
            inner = getattr(node, "content", None) or getattr(node, "arguments", None)
            if inner:
                yield from (node.type, *tokens(inner))
            elif node.type not in ("whitespace", "comment") and node != ";":
                yield node.serialize()

    for path in STATIC.rglob("*.css"):
        written, served = map(
            tinycss2.parse_component_value_list, (path.read_text(), minified(path).decode())
        )
        assert list(tokens(served)) == list(tokens(written)), path


@needs_node
def test_joined_modules_run_once_in_order_and_share_their_variables(tmp_path):
    main = write(
        tmp_path,
        main='import { count, add as plus } from "./count.js"; import "./other.js"; '
        "const own = 7; plus(); console.log(count, own);",
        other='import { add } from "./count.js"; const own = 0, count = 9; add(); '
        'console.log("other", own, count);',
        count='export let count = 1; console.log("count"); export function add() { count++ }',
    )
    said = subprocess.check_output([NODE, "--input-type=module"], input=bundle(main), text=True)
    assert said.splitlines() == ["count", "other 0 9", "3 7"]


@needs_node
def test_two_modules_may_export_the_same_name(tmp_path):
    main = write(
        tmp_path,
        main='import { size as first } from "./one.js"; import { size } from "./two.js"; '
        "console.log(first, size);",
        one="export const size = 1;",
        two="export const size = 2;",
    )
    said = subprocess.check_output([NODE, "--input-type=module"], input=bundle(main), text=True)
    assert said == "1 2\n"


@pytest.mark.parametrize(
    ("main", "other", "cause"),
    [
        ('import "./other.js";', 'import "./main.js";', "imports itself"),
        ('import * as all from "./other.js";', "", "import \\* as all"),
        ('import "./other.js";', "export default 1;", "export default"),
        ('import { a as b } from "./other.js";', "export let a;", "renames a variable"),
        ('import { b } from "./other.js";', "export const a = 1;", "imports b, which other"),
        ('import "./other.js"; export let a;', "export let a;", "both export a"),
    ],
)
def test_what_cannot_be_joined_is_refused(tmp_path, main, other, cause):
    with pytest.raises(BundleError, match=cause):
        bundle(write(tmp_path, main=main, other=other))


def test_the_site_serves_them_minified_to_be_kept(client):
    response = client.get(static("js/game/page.bundle.js"))
    assert response.content == minified(STATIC / "js/game/page.bundle.js")
    assert b"Nothing is entered yet" in response.content
    assert response["Cache-Control"] == "max-age=31536000, public"
    assert response["Content-Type"].startswith("text/javascript")


def test_they_are_packed_once_and_smaller_than_gzip_would_have_them(client):
    response = client.get(static("js/game/page.bundle.js"), headers={"Accept-Encoding": "br, gzip"})
    script = minified(STATIC / "js/game/page.bundle.js")
    assert (response["Content-Encoding"], response["Vary"]) == ("gzip", "Accept-Encoding")
    assert gzip.decompress(response.content) == script
    assert len(response.content) < len(gzip.compress(script, 9))
