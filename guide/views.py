from django.http import HttpRequest, HttpResponse


def rules(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


def score_sheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


def methods(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


def strategy(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


def review(request: HttpRequest) -> HttpResponse:
    return HttpResponse()
