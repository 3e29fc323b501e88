"""/record file: past games from a spreadsheet."""
