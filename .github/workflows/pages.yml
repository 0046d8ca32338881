# Tests and publishes the site. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    # This image has conda, which the scripts take Trunk and binaryen from.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: ~/.cache/ninefold
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - name: Find the site's address
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          echo "NINEFOLD_SITE=$address" >>"$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
      - run: scripts/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
