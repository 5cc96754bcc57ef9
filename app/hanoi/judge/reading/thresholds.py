"""Every number by which the reader decides something, with its reason."""

# What is looked at

SAMPLE_RECORDS = 600
"""Records that the wording is learned from: enough to get past a banner and many drawings, few enough to be quick."""
SAMPLE_CHARACTERS = 1 << 16
"""How far into a text to look for positions and program code. That much holds a dozen drawings of twenty discs."""
LONGEST_RECORD = 300
"""No move is worded at greater length. A longer piece is a whole list, or prose."""
MOST_COLUMNS = 30
"""No move holds more words and numbers than this. Every pair of columns is weighed, so this bounds the work."""
SHARED_CHARACTER = 0.85
"""In a script without spaces, a character in this share of the records is wording. Each peg is in fewer moves."""
MOST_NUMBERED_NAMES = 2
"""A word that takes more numbers than this, as in T1, T2, T3, is a label before a number and no part of a name."""

# Which columns are pegs

COUNTER_STEPS = 0.8
"""A column counts the moves if this share of its steps are by one. A faulty program skips or repeats a few."""
FEWEST_FOR_RULER = 7
"""From this length, 1 2 1 3 1 2 1 can only be discs. A shorter run of it also occurs among numbered pegs."""
FIXED_PEG_WEIGHT = 0.5
"""Columns that never trade names are weaker evidence than those that do: headings and labels look like that."""
NUMBER_WEIGHT = 0.6
"""Numbers are weaker evidence than letters or words: discs, depths and printed stacks are small numbers too."""
MOST_IDLE_MOVES = 0.35
"""Bare numbers that are equal more often than this are the empty places of a grid. A faulty list has up to a third."""
REMARK_WEIGHT = 0.2
"""The weight of a wording that names the spare peg or counts discs: usually a traced call, up to four for each move."""

# Which way of cutting the text, and which wordings

CLEARLY_BETTER = 1.4
"""A less usual way of cutting must find this many times the moves, since a finer cut also finds some in headings."""
NEARLY_ALL = 0.7
"""With this share of the records, a wording is nearly all the text. Only then are bare digits or letters believed."""
FEWEST_IN_A_LIST = 3
"""The shortest real solution has three moves. Any text has a piece or two with a pair of small numbers or letters."""
MOST_WORDINGS = 2
"""A column with more words than this is a field, such as the disc's colour. Programs have two print statements."""
SECOND_WORDING_SHARE = 0.3
"""A second print statement makes about half of the moves. A much rarer wording is a remark or a damaged move."""
SAME_BUT_FOR_A_WORD = 0.85
"""Wordings this alike, such as “disk” and “disks”, are both moves in whatever order they come."""

# Records that fit no wording

DAMAGED_LIKENESS = 0.7
"""A record this like a move, with a peg in it and no words of its own, is a damaged move wherever it stands."""
SUSPECT_LIKENESS = 0.4
"""Between two moves, and where nothing else is printed there, this much likeness is enough."""
FRAGMENT_SHARE = 0.4
"""The start or end of a move counts as a damaged one from this share of its length. Less may be a heading: “Move”."""
REMARK_WORDS = 2
"""A record with this many words that no move uses is a remark. One odd word may be a slip of the keyboard."""
COMMENTARY_SHARE = 0.5
"""With this many other records for each move, the program prints between its moves, and strays are no surprise."""

# Everything else

STRAY_PEG_SHARE = 0.1
"""Beside A, B and C, a name in fewer of the places than this is a slip to report, and not a fourth peg."""
MOST_MOVES_IN_SOURCE = 6
"""A program's print statements can pass for this many moves. With more, its output was pasted under it."""
POSITIONS_COMPARED = 3
"""Groups of numbers are positions if this many in a row hold the same discs. Two moves can do so by chance."""
WIDEST_DISC = 0.5
"""A stroke across more than this share of a drawing is its base, since three discs fit side by side."""
