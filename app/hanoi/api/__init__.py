"""What `import hanoi` offers. It knows no Qt."""
