import io

from django.http import FileResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from scorekeeper.access.decorators import Request, family_view
from scorekeeper.archive.html_export import write_html
from scorekeeper.models import Family
from scorekeeper.transfer.exports import export_name
from scorekeeper.transfer.views import transfer_pool


@family_view
@require_safe
@transfer_pool.answers
def download_html(request: Request, family: Family) -> HttpResponseBase:
    file = io.BytesIO()
    write_html(family, file)
    file.seek(0)
    name, kind = f"{export_name(family)}.html", "text/html; charset=utf-8"
    return FileResponse(file, as_attachment=True, filename=name, content_type=kind)
