"""This package holds Morph's SQL. A change is returned as statements, which `Database.write` commits together."""
