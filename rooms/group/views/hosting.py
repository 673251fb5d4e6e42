"""The link that a host keeps, in case their device fails."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.web.addresses import absolute_url
from rooms.core import seat_links
from rooms.core.display.invitations import Invitation
from rooms.group.views.access import hosted, side_page


@never_cache
@require_safe
def spare_link(request: HttpRequest, code: str) -> HttpResponse:
    group = hosted(request, code)
    address = reverse("group:seat_link", args=[group.code, seat_links.spare_token(group)])
    invitation = Invitation(absolute_url(request, address))
    return side_page(request, group, "spare_link", invitation=invitation)
