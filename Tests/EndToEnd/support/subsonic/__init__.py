"""Clients for the OpenSubsonic API."""
