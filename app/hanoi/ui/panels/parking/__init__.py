"""Frame–Stewart's choice of how many discs to park, and the table of counts that it fills."""
