import sys

from hanoi.programs.running.child.main import main

main(sys.argv[1])
