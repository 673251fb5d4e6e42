"""What joins the apps into a site: settings, routes, the server and the `piggame` command."""
