"""Keep score now: games that live on a phone, with no family."""
