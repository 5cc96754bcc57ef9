"""Drawing: the board as a pure function of a picture and a size."""
