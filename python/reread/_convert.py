"""The process that converts one file. It is run by its path, and imports nothing but the native module."""

import sys

sys.path.insert(0, sys.argv.pop(1))
sys.exit(__import__("_native").main(sys.argv))
