import sys

from gate import NotPerformed, guarded


def publish_post(title):
    return f'Published "{title}".'  # Your real work goes here.


title = " ".join(sys.argv[1:]) or "Spring sale"
try:
    print(guarded(publish_post, {"title": title}))
except NotPerformed as reason:
    sys.exit(str(reason))
