from django.urls import path

from scorekeeper.archive import views

app_name = "archive"
urlpatterns = [path("families/<int:family_id>/export.html", views.download_html, name="html")]
