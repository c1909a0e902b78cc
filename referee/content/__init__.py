"""The content packs. Each subpackage holds one product's rules, translations, rulings and JSON Schemas."""
