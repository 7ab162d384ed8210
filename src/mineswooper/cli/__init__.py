"""The command line: it parses, calls and prints. Each subcommand is a module, imported late."""
