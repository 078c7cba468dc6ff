"""The live rule editor. Only `server` needs the `[editor]` extra."""
