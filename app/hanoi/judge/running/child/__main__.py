import sys

from hanoi.judge.running.child.main import main

main(sys.argv[1])
