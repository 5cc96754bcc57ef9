import sys

from hanoi.cli.main import main

sys.exit(main())
