"""Everything that is kept on disk: sessions, their lock, preferences and word lists."""
