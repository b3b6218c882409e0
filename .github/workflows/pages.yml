# Builds the scorer that needs no server, and publishes it on GitHub Pages.
# Run it by hand, from the Actions tab. See docs/no-server.md.
name: Scorer on GitHub Pages

on:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Build the scorer
        run: |
          pip install --require-hashes -r scripts/requirements.txt
          pip install --no-deps .
          handfoot build_site site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
