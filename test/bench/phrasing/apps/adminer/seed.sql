CREATE TABLE authors (id integer PRIMARY KEY AUTOINCREMENT, name text NOT NULL, country text);
INSERT INTO authors (name, country) VALUES ('Ingrid Solheim', 'Norway'), ('Tomas Okafor', 'Nigeria'), ('Mei Tanabe', 'Japan'), ('Lucia Ferraro', 'Italy');
CREATE TABLE books (id integer PRIMARY KEY AUTOINCREMENT, title text NOT NULL, author_id integer REFERENCES authors (id), genre text, price real, stock integer);
CREATE INDEX books_genre ON books (genre);
INSERT INTO books (title, author_id, genre, price, stock) VALUES
  ('The Salt Road', 2, 'travel', 18.5, 12), ('Winter Harbour', 1, 'crime', 9.99, 0), ('Paper Lanterns', 3, 'poetry', 14.25, 7),
  ('A Quiet Fjord', 1, 'crime', 11.5, 23), ('Bread and Olives', 4, 'cookery', 32.75, 4), ('Night Market', 2, 'crime', 12.95, 9),
  ('Slow Trains North', 3, 'travel', 21.5, 15);
CREATE TABLE customers (id integer PRIMARY KEY AUTOINCREMENT, name text NOT NULL, email text NOT NULL UNIQUE, city text);
INSERT INTO customers (name, email, city) VALUES ('Priya Nair', 'priya@example.test', 'Leeds'), ('Jonas Weber', 'jonas@example.test', 'Bremen'), ('Ana Duarte', 'ana@example.test', 'Porto');
CREATE TABLE suppliers (id integer PRIMARY KEY AUTOINCREMENT, name text NOT NULL, city text, lead_days integer);
INSERT INTO suppliers (name, city, lead_days) VALUES ('Birch Press', 'York', 5), ('Harbour Books', 'Bergen', 14), ('Red Kite', 'Cardiff', 3);
CREATE VIEW sold_out AS SELECT title, genre FROM books WHERE stock = 0;
