"""All of Morph's SQL. Functions that change things return statements, which `Database.write` commits together."""
