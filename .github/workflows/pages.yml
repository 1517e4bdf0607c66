name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04 # 26.04 calls the driver below webkitgtk-webdriver
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the upgrade test builds each release
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb bubblewrap
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 # which bubblewrap needs
      - run: .ci/run
      - run: python3 build.py build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  windows:
    runs-on: windows-2025 # it comes with MinGW's gcc and g++
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install "pip>=25.1" # for --group
      - run: python -m pip install --group test
      - run: python -m pytest tests/solver/test_every_system.py

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
