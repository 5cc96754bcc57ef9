"""Students' programs: reading what they print, and judging it. No Qt."""
