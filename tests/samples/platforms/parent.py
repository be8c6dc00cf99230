import subprocess
import sys

subprocess.run([sys.executable, "-c", "import time; open('started', 'w').close(); time.sleep(600)", sys.argv[1]])
