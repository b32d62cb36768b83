// Presses the button on the page that the provider returns to.
document.getElementById("finish").submit();
