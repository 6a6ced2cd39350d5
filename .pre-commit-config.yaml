# The tools come from uv.lock, so they are the ones that CI runs.
repos:
  - repo: local
    hooks:
      - { id: ruff, name: ruff, language: system, types: [python], entry: uv run ruff check --fix }
      - { id: format, name: format, language: system, types: [python], entry: uv run ruff format }
      - id: mypy
        name: mypy
        language: system
        types: [python]
        pass_filenames: false
        entry: uv run --all-extras --all-groups mypy
      - { id: imports, name: import rules, language: system, types: [python], pass_filenames: false, entry: uv run lint-imports }
