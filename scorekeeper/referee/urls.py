from scorekeeper.access.decorators import rules_paths
from scorekeeper.referee import views

app_name = "referee"
urlpatterns = [
    *rules_paths("meld/", views.meld, "meld"),
    *rules_paths("opening/", views.opening, "opening"),
    *rules_paths("hand/", views.hand, "hand"),
    *rules_paths("adding/", views.adding, "adding"),
    *rules_paths("pile/", views.pile, "pile"),
    *rules_paths("discard/", views.discard, "discard"),
    *rules_paths("going-out/", views.going_out, "going_out"),
]
