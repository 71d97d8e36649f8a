name: Deploy to Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  # The tests check the stock models. A site with its own sets the repository variable OWN_MODELS to true.
  test:
    if: vars.OWN_MODELS != 'true'
    uses: ./.github/workflows/test.yml

  deploy:
    needs: test
    # A run that times out is neither a success nor a failure.
    if: ${{ !cancelled() && (needs.test.result == 'success' || vars.OWN_MODELS == 'true') }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make site SOURCE="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
