import threading
threading.Thread(target=lambda: print(int(input()) + 1)).start()
