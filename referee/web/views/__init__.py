"""The API's views, in one blueprint for each subject. Each view reads its request and calls one service."""
