"""Telling people who are away of their turn, by push, mail, chat services and webhooks."""
