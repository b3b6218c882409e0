from functools import partial

from scorekeeper.access.decorators import rules_paths
from scorekeeper.referee import forms
from scorekeeper.referee.views import ask

app_name = "referee"
urlpatterns = [
    *rules_paths("meld/", partial(ask, forms.MeldQuestion), "meld"),
    *rules_paths("opening/", partial(ask, forms.OpeningQuestion), "opening"),
    *rules_paths("hand/", partial(ask, forms.HandQuestion), "hand"),
    *rules_paths("adding/", partial(ask, forms.AddingQuestion), "adding"),
    *rules_paths("pile/", partial(ask, forms.PileQuestion), "pile"),
    *rules_paths("discard/", partial(ask, forms.DiscardQuestion), "discard"),
    *rules_paths("going-out/", partial(ask, forms.GoingOutQuestion), "going_out"),
]
