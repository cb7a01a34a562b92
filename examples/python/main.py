import sys

from gate import NotPerformed, guarded


def publish_post(title):
    return f'Published "{title}".'  # Your real work goes here.


try:
    print(guarded(publish_post, {"title": "Spring sale"}))
except NotPerformed as reason:
    sys.exit(str(reason))
