"""House rules: reading what people type, and the rule sets that servers save."""
