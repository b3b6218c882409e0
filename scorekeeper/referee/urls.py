from scorekeeper._soon import soon
from scorekeeper.access import rules_paths

app_name = "referee"
urlpatterns = [
    *rules_paths("meld/", soon, "meld"),
]
