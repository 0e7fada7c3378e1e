import sys

from mtgasp.cli import main

sys.exit(main())
