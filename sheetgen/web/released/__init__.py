"""Addresses that describe a piece of work in their query, such as /cat/party?seed=7. Each makes that item."""
