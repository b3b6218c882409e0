from django.urls import path

from scorekeeper.this_computer.views import page, restore

app_name = "this_computer"
urlpatterns = [
    path("computer/", page.show, name="page"),
    path("computer/open/", page.open_link, name="open"),
    path("computer/close/", page.close, name="close"),
    path("computer/families/new/", page.add_family, name="add_family"),
    path("computer/second-folder/", page.choose_folder, name="folder"),
    path("computer/back-up/", page.back_up, name="back_up"),
    path("computer/backup.sqlite3", page.download_backup, name="download"),
    path("computer/restore/", restore.choose, name="choose"),
    path("computer/restore/confirm/", restore.confirm, name="confirm"),
    path("computer/restore/done/", restore.done, name="done"),
    path("restore/", restore.my_family, name="my_family"),
    path("restore/done/", restore.my_family_done, name="my_family_done"),
]
